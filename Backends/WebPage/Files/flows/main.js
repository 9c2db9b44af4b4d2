// The page as `facet test --on web` serves it: the probe, and then the page itself, unchanged.
import "./probe.js";
import "../main.js";
