// SwiftPM's `embedInCode` writes array literals, which take seconds of every app's cold build to compile.
#pragma clang diagnostic ignored "-Wc23-extensions"

#include "facet_kotlin.h"

static const facet_kotlin_file files[] = {
  {"facet/Capabilities.kt", (const unsigned char[]){
    #embed "../Runtime/Capabilities.kt" suffix(, 0)
  }},
  {"facet/Codec.kt", (const unsigned char[]){
    #embed "../Runtime/Codec.kt" suffix(, 0)
  }},
  {"facet/Connection.kt", (const unsigned char[]){
    #embed "../Runtime/Connection.kt" suffix(, 0)
  }},
  {"facet/FacetException.kt", (const unsigned char[]){
    #embed "../Runtime/FacetException.kt" suffix(, 0)
  }},
  {"facet/FakeViewModel.kt", (const unsigned char[]){
    #embed "../Runtime/FakeViewModel.kt" suffix(, 0)
  }},
  {"facet/FeatureViewModel.kt", (const unsigned char[]){
    #embed "../Runtime/FeatureViewModel.kt" suffix(, 0)
  }},
  {"facet/Handler.kt", (const unsigned char[]){
    #embed "../Runtime/Handler.kt" suffix(, 0)
  }},
  {"facet/Instance.kt", (const unsigned char[]){
    #embed "../Runtime/Instance.kt" suffix(, 0)
  }},
  {"facet/Json.kt", (const unsigned char[]){
    #embed "../Runtime/Json.kt" suffix(, 0)
  }},
  {"facet/JsonParser.kt", (const unsigned char[]){
    #embed "../Runtime/JsonParser.kt" suffix(, 0)
  }},
  {"facet/Mirrors.kt", (const unsigned char[]){
    #embed "../Runtime/Mirrors.kt" suffix(, 0)
  }},
  {"facet/NativeTransport.kt", (const unsigned char[]){
    #embed "../Runtime/NativeTransport.kt" suffix(, 0)
  }},
  {"facet/Patch.kt", (const unsigned char[]){
    #embed "../Runtime/Patch.kt" suffix(, 0)
  }},
  {"facet/Transport.kt", (const unsigned char[]){
    #embed "../Runtime/Transport.kt" suffix(, 0)
  }},
  {"jni/facet_jni.c", (const unsigned char[]){
    #embed "../Runtime/facet_jni.c" suffix(, 0)
  }},
};

const facet_kotlin_file *facet_kotlin_files(long *count) {
  *count = sizeof files / sizeof *files;
  return files;
}
