import FacetCounter
import FacetEmbedding
import FacetTodo
import FacetWeather

/// Opens a session on the bundled plugins.
@_cdecl("facet_open")
public func open(
  config: UnsafePointer<CChar>?, callback: Embedding.Callback?, context: UnsafeMutableRawPointer?
)
  -> OpaquePointer?
{
  Embedding(plugins: [.counter, .todo, .weather]).open(config: config, callback: callback, context: context)
}
