// The least that libadwaita shows: a header bar above a label, or with the argument `rows` above a table of a million.
#include <adwaita.h>

static void set_up(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void bind(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkWidget *make_table(void) {
  GtkStringList *rows = gtk_string_list_new(NULL);
  for (int index = 0; index < 1000000; index++) gtk_string_list_take(rows, g_strdup_printf("row-%d", index));
  GtkWidget *table = gtk_column_view_new(GTK_SELECTION_MODEL(gtk_single_selection_new(G_LIST_MODEL(rows))));
  gtk_widget_add_css_class(table, "data-table");
  for (int index = 0; index < 3; index++) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind), NULL);
    GtkColumnViewColumn *column = gtk_column_view_column_new("Title", factory);
    gtk_column_view_column_set_expand(column, TRUE);
    gtk_column_view_append_column(GTK_COLUMN_VIEW(table), column);
  }
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", table, "vexpand", TRUE, NULL);
}

int main(int count, char **arguments) {
  adw_init();
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *body = count > 1 ? make_table() : gtk_label_new("Count: 0");
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_box_append(GTK_BOX(box), body);
  gtk_window_present(g_object_new(ADW_TYPE_WINDOW, "default-width", 1100, "default-height", 720, "content", box, NULL));
  if (count > 1) gtk_widget_child_focus(gtk_widget_get_last_child(gtk_widget_get_first_child(body)), GTK_DIR_TAB_FORWARD);
  for (;;) g_main_context_iteration(NULL, TRUE);
}
