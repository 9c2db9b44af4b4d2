import FacetCounter
import FacetEmbedding
import FacetTodo

/// Opens a session on the bundled plugins.
@_cdecl("facet_open")
public func open(
  config: UnsafePointer<CChar>?, callback: Embedding.Callback?, context: UnsafeMutableRawPointer?
)
  -> OpaquePointer?
{
  Embedding(plugins: [.counter, .todo]).open(config: config, callback: callback, context: context)
}
