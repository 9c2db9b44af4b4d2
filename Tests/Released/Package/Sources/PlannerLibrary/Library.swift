// swift-format-ignore-file
import FacetEmbedding
import PlannerPlugin

@_cdecl("facet_open")
public func open(config: UnsafePointer<CChar>?, callback: Embedding.Callback?, context: UnsafeMutableRawPointer?)
  -> OpaquePointer?
{
  Embedding(plugins: [.planner], handlers: Handlers()).open(config: config, callback: callback, context: context)
}
