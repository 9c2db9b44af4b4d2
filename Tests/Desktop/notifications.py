"""Stands in for the desktop's notification service, and prints the title and the text of each."""

from gi.repository import Gio, GLib

NAME = "org.freedesktop.Notifications"
KINDS = ["s", "u", "s", "s", "s", "as", "a{sv}", "i"]
ARGUMENTS = "".join(f"<arg type='{kind}'/>" for kind in KINDS) + "<arg type='u' direction='out'/>"
XML = f"<node><interface name='{NAME}'><method name='Notify'>{ARGUMENTS}</method></interface></node>"


def notify(bus, sender, path, interface, method, arguments, call):
    print(arguments[3], arguments[4], sep=": ", flush=True)
    call.return_value(GLib.Variant("(u)", [1]))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/" + NAME.replace(".", "/"), Gio.DBusNodeInfo.new_for_xml(XML).interfaces[0], notify)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
