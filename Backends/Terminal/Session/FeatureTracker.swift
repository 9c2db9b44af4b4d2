import FacetCTerminal
import FacetKernel

/// Keeps note of which feature each thread runs, so that a crash or a hang can name it.
struct FeatureTracker: Monitor {
  func enter(feature: String) { feature.withCString(facet_feature_enter) }
  func leave() { facet_feature_leave() }
}
