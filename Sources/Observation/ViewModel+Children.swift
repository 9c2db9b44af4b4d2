// Each takes the key path of a link in the model. Asking for a child makes an observer depend on its being there,
// and on nothing in it. While a child's view model is kept, asking again gives the same one.
extension ViewModel {
  /// The view model of a child, while it is there.
  ///
  ///     if let editor = model[child: \.editor] { EditorView(model: editor) }
  public subscript<Content>(child keyPath: KeyPath<Root, Child<Root.State, Root.Action, Content>>)
    -> ViewModel<Content>?
  {
    guard let link = observedModel.model?[keyPath: keyPath] else { return nil }
    return observedModel.ids(in: link).first.flatMap { scoped(to: $0, in: link, embed: link.embed) }
  }

  /// The view models of a list's elements, in order.
  ///
  ///     ForEach(model[children: \.rows], id: \.id) { RowView(model: $0) }
  public subscript<Content>(children keyPath: KeyPath<Root, Children<Root.State, Root.Action, Content>>)
    -> [ViewModel<Content>]
  {
    guard let link = observedModel.model?[keyPath: keyPath] else { return [] }
    return observedModel.ids(in: link).compactMap {
      ($0 as? Content.State.ID).flatMap { self[child: keyPath, id: $0] }
    }
  }

  /// The view model of one element of a list, while it is there.
  public subscript<Content>(
    child keyPath: KeyPath<Root, Children<Root.State, Root.Action, Content>>, id id: Content.State.ID
  ) -> ViewModel<Content>? {
    guard let link = observedModel.model?[keyPath: keyPath] else { return nil }
    return scoped(to: id, in: link) { link.embed(id, $0) }
  }

  /// The view model of a stack's screen, while it is there, if it is of the link's kind.
  public subscript<Content>(screen keyPath: KeyPath<Root, StackChildren<Root.State, Root.Action, Content>>,
    id id: Int
  )
    -> ViewModel<Content>?
  {
    guard let link = observedModel.model?[keyPath: keyPath] else { return nil }
    return scoped(to: id, in: link) { link.embed(id, $0) }
  }

  /// The view model of a stack's screen, while it is there, if `feature` runs it.
  ///
  ///     if let detail = model[screen: \.screens, id: id, as: Detail.self] { DetailView(model: detail) }
  public subscript<Screen, Content: Model>(
    screen keyPath: KeyPath<Root, Screens<Root, Screen>>, id id: Int, as feature: Content.Type
  ) -> ViewModel<Content>? {
    guard let link = observedModel.model?[keyPath: keyPath] else { return nil }
    return scoped(to: id, in: link) { link.embed(ScreenAction(id, $0)) }
  }

  private func scoped<Content: Model>(
    to id: AnyHashable, in link: ChildLink<Root.State, Root.Action>,
    embed: @escaping (Content.Action) -> Root.Action
  ) -> ViewModel<Content>? {
    let child: ObservedModel<Content>? = observedModel.child(id, in: link, embed: embed)
    return child.map { $0.viewModel ?? ViewModel<Content>($0, keeping: keptRoot) }
  }
}
