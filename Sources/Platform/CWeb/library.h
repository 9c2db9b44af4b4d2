// The functions of libmicrohttpd and wslay, found at run time.
#ifndef FACET_WEB_LIBRARY_H
#define FACET_WEB_LIBRARY_H

#if !__has_include(<microhttpd.h>) || !__has_include(<wslay/wslay.h>)
#error "FacetWeb needs libmicrohttpd and wslay (on Debian, the packages libmicrohttpd-dev and libwslay-dev)"
#endif

#include <microhttpd.h>
#include <wslay/wslay.h>

#define HTTP_FUNCTIONS(each)                                                                            \
  each(start_daemon) each(stop_daemon) each(lookup_connection_value) each(get_connection_info)          \
  each(create_response_from_buffer) each(create_response_for_upgrade) each(add_response_header)         \
  each(queue_response) each(destroy_response) each(upgrade_action) each(http_unescape)

#define FRAME_FUNCTIONS(each)                                                                           \
  each(context_server_init) each(context_free) each(config_set_max_recv_msg_length) each(recv) each(send) \
  each(queue_msg) each(queue_close) each(set_error) each(want_read) each(want_write) each(get_queued_msg_count)

#define DECLARE_HTTP(name) __typeof__(&MHD_##name) name;
#define DECLARE_FRAME(name) __typeof__(&wslay_event_##name) name;
typedef struct { HTTP_FUNCTIONS(DECLARE_HTTP) } facet_mhd_functions;
typedef struct { FRAME_FUNCTIONS(DECLARE_FRAME) } facet_wslay_functions;

/// Filled in by `facet_web_load`.
extern facet_mhd_functions facet_mhd;
extern facet_wslay_functions facet_wslay;

#endif
