/// What one viewer sees of a running feature. Only the workspace's thread uses it.
package protocol FeatureView: NodeSource {
  /// Delivers an event. Unless `reachingFeature`, only this viewer's hooks hear of it.
  func deliver(_ event: Node.Event, reachingFeature: Bool) throws(FacetError) -> EventTask

  /// Runs its components' clean-ups. What they send is dropped, as other viewers may still be at work.
  func close()
}

extension FeatureView {
  package func dispatch(_ event: Node.Event) throws(FacetError) {
    _ = try deliver(event, reachingFeature: true)
  }
}
