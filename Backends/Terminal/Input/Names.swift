import FacetKernel

// Facet has these short names too, but keeps them from users, whose own they could clash with.
typealias Input = ScreenInput
typealias Key = ScreenInput.Key
typealias Mouse = ScreenInput.Mouse
