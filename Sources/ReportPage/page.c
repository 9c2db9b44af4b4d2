#pragma clang diagnostic ignored "-Wc23-extensions"

#include "facet_report_page.h"

static const unsigned char markup[] = {
#embed "Files/report.html" suffix(, 0)
};

static const unsigned char style[] = {
#embed "Files/report.css" suffix(, 0)
};

// These become one module, in this order.
static const unsigned char script[] = {
#embed "Files/data.js" suffix(,)
#embed "Files/screen.js" suffix(,)
#embed "Files/details.js" suffix(,)
#embed "Files/report.js" suffix(, 0)
};

facet_report_files facet_report_page(void) { return (facet_report_files){markup, style, script}; }
