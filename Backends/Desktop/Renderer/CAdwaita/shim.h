// libadwaita, and those of its macros and variadic functions that Swift cannot import.
#define GDK_DISABLE_DEPRECATION_WARNINGS
#define GLIB_DISABLE_DEPRECATION_WARNINGS
#include <adwaita.h>
#include <errno.h>
#include <glib-unix.h>
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

static const GType boolean_type = G_TYPE_BOOLEAN;
static const GType integer_type = G_TYPE_INT64;
static const GType double_type = G_TYPE_DOUBLE;
static const GType string_type = G_TYPE_STRING;
static const GType object_type = G_TYPE_OBJECT;

static inline bool must_try_again(void) { return errno == EAGAIN || errno == EINTR; }
static inline void ignore_broken_pipes(void) { signal(SIGPIPE, SIG_IGN); }

static inline void set_accessible_text(GtkAccessible *self, GtkAccessibleProperty property, const char *text) {
  gtk_accessible_update_property(self, property, text, -1);
}

static inline void set_accessible_state(GtkAccessible *self, GtkAccessibleState state, int value) {
  gtk_accessible_update_state(self, state, value, -1);
}

// Hands GTK an event as if it had just come.
static inline void deliver_event(GdkEvent *event) {
  gboolean is_handled;
  g_signal_emit_by_name(gdk_event_get_surface(event), "event", event, &is_handled);
}
