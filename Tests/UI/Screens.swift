import FacetScreen
import FacetUI

/// The rows of a view on a screen with only ASCII, and no colour.
func plainRows(of view: some View, _ width: Int, _ height: Int) -> [String] {
  let grid = Grid(size: Size(width: width, height: height))
  Surface(ViewTree(view)).draw(
    into: grid, in: grid.bounds, appearance: Appearance(isASCII: true, hasColor: false))
  return grid.rows
}
