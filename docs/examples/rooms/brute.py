"""Counts the rooms of a floor plan, in the plainest way."""

rows, cols = map(int, input().split())
floor = {(r, c) for r in range(rows) for c, cell in enumerate(input()) if cell == "."}
rooms = 0
while floor:
    rooms += 1
    room = [floor.pop()]
    for r, c in room:
        beside = floor & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        floor -= beside
        room += beside
print(rooms)
