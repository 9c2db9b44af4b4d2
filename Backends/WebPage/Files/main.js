import { Workspace } from "./shell/workspace.js";

new Workspace();
