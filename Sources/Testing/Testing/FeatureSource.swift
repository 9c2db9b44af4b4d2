/// A running feature, as a surface draws it.
final class FeatureSource: NodeSource {
  private let feature: any RunningFeature

  init(_ feature: any RunningFeature) { self.feature = feature }

  var root: Node { feature.root }

  func dispatch(_ event: Node.Event) throws(FacetError) { try feature.dispatch(event) }
}
