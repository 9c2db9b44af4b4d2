/// The files of `Runtime/`, which are compiled into the program so that it needs nothing beside it.
enum Runtime {
  static let files: [(path: String, bytes: [UInt8])] = [
    ("facet/Capabilities.kt", PackageResources.Capabilities_kt),
    ("facet/Codec.kt", PackageResources.Codec_kt),
    ("facet/Connection.kt", PackageResources.Connection_kt),
    ("facet/FacetException.kt", PackageResources.FacetException_kt),
    ("facet/FeatureViewModel.kt", PackageResources.FeatureViewModel_kt),
    ("facet/Handler.kt", PackageResources.Handler_kt),
    ("facet/Json.kt", PackageResources.Json_kt),
    ("facet/JsonParser.kt", PackageResources.JsonParser_kt),
    ("facet/Mirrors.kt", PackageResources.Mirrors_kt),
    ("facet/NativeTransport.kt", PackageResources.NativeTransport_kt),
    ("facet/Patch.kt", PackageResources.Patch_kt),
    ("facet/Transport.kt", PackageResources.Transport_kt),
    ("jni/facet_jni.c", PackageResources.facet_jni_c),
  ]
}
