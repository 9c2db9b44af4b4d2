let help = """
  Type an address, and press **Enter**. A name such as `users/list` saves it in a folder.

  | Keys | Do |
  | --- | --- |
  | Ctrl+R, Esc | Send the request; stop waiting for it |
  | Ctrl+S, Ctrl+N | Save it; start another |
  | Alt+S, U, E, R | Go to the saved requests, the URL, the editor, the response |
  | `/`, `n`, `y` | In a response: search, find the next, copy the selection |

  ## Variables

  `{{base}}` in an address, a header's value or a body comes from `~/.config/courier/config.yaml`, so no secret
  need be saved with a request:

  ```yaml
  features:
    courier:
      settings:
        variables: {base: "http://localhost:8000", token: "${API_TOKEN}"}
  ```

  `courier pick` sends a saved request from the shell's prompt, and prints the response.
  """
