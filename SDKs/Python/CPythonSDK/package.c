#pragma clang diagnostic ignored "-Wc23-extensions"
#include "facet_python.h"

static const facet_python_file files[] = {
  {"facet/__init__.py", (const unsigned char[]){
    #embed "../facet/__init__.py" suffix(, 0)
  }},
  {"facet/connection.py", (const unsigned char[]){
    #embed "../facet/connection.py" suffix(, 0)
  }},
  {"facet/dialogs.py", (const unsigned char[]){
    #embed "../facet/dialogs.py" suffix(, 0)
  }},
  {"facet/errors.py", (const unsigned char[]){
    #embed "../facet/errors.py" suffix(, 0)
  }},
  {"facet/nodes.py", (const unsigned char[]){
    #embed "../facet/nodes.py" suffix(, 0)
  }},
  {"facet/plugin.py", (const unsigned char[]){
    #embed "../facet/plugin.py" suffix(, 0)
  }},
  {"facet/py.typed", (const unsigned char[]){
    #embed "../facet/py.typed" suffix(, 0) if_empty(0)
  }},
  {"facet/requests.py", (const unsigned char[]){
    #embed "../facet/requests.py" suffix(, 0)
  }},
  {"facet/state.py", (const unsigned char[]){
    #embed "../facet/state.py" suffix(, 0)
  }},
  {"facet/table.py", (const unsigned char[]){
    #embed "../facet/table.py" suffix(, 0)
  }},
  {"facet/tasks.py", (const unsigned char[]){
    #embed "../facet/tasks.py" suffix(, 0)
  }},
  {"facet/ui.py", (const unsigned char[]){
    #embed "../facet/ui.py" suffix(, 0)
  }},
};

const facet_python_file *facet_python_files(long *count) {
  *count = sizeof files / sizeof *files;
  return files;
}
