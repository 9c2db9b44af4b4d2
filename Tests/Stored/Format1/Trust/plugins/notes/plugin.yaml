id: notes
command: [python3, main.py, large.bin]
settings:
  goal: {type: int, default: 100}
