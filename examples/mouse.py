"""A flood-fill micromouse for the mms protocol.

    mazescope mouse MAZES -- mouse.py

It takes unknown walls as open, and always moves to the neighbour nearest to
its target. It goes to the goal, explores on the way home, and then runs the
best path that it knows.
"""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import product

Cell = tuple[int, int]

NORTH, EAST, SOUTH, WEST = range(4)
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SENSORS = ["wallFront", "wallRight", "wallBack", "wallLeft"]
START = (0, 0)


def ask(command: str) -> str:
    print(command, flush=True)
    return input()


def log(message: str) -> None:
    print(message, file=sys.stderr)


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


class Mouse:
    def __init__(self) -> None:
        self.width, self.height = int(ask("mazeWidth")), int(ask("mazeHeight"))
        self.cells = set(product(range(self.width), range(self.height)))
        self.cell, self.heading = START, NORTH
        self.walls: set[tuple[Cell, int]] = set()
        self.visited: set[Cell] = set()
        self.sense()

    def sense(self) -> None:
        """Notes and draws the walls round a new cell."""
        if self.cell in self.visited:
            return
        self.visited.add(self.cell)
        x, y = self.cell
        print(f"setColor {x} {y} B")
        for quarters, sensor in enumerate(SENSORS):
            side = (self.heading + quarters) % 4
            if ask(sensor) == "true":
                self.walls.add((self.cell, side))
                self.walls.add((beside(self.cell, side), (side + 2) % 4))
                print(f"setWall {x} {y} {'nesw'[side]}")

    def exits(self, cell: Cell) -> Iterator[tuple[int, Cell]]:
        """Each side with no known wall and its neighbour, heading first."""
        for quarters in (0, 1, 3, 2):
            side = (self.heading + quarters) % 4
            neighbour = beside(cell, side)
            if (cell, side) not in self.walls and neighbour in self.cells:
                yield side, neighbour

    def flood(
        self, targets: Iterable[Cell], within: set[Cell]
    ) -> dict[Cell, int]:
        """Breadth-first search from the targets, as far as the mouse."""
        distances = dict.fromkeys(targets, 0)
        queue = deque(distances)
        while queue and self.cell not in distances:
            cell = queue.popleft()
            for _, neighbour in self.exits(cell):
                if neighbour in within and neighbour not in distances:
                    distances[neighbour] = distances[cell] + 1
                    queue.append(neighbour)
        return distances

    def downhill(self, cell: Cell, distances: dict[Cell, int]) -> int | None:
        for side, neighbour in self.exits(cell):
            if distances.get(neighbour) == distances[cell] - 1:
                return side
        return None

    def move(self, side: int, cells: int) -> None:
        while self.heading != side:
            is_left = (self.heading - side) % 4 == 1
            ask("turnLeft" if is_left else "turnRight")
            self.heading = (self.heading + (3 if is_left else 1)) % 4
        ask(f"moveForward {cells}")
        for _ in range(cells):
            self.cell = beside(self.cell, side)
        self.sense()

    def explore(self, targets: set[Cell]) -> Iterator[Cell]:
        """Yields each cell on the way to a target, while there is a way."""
        distances = self.flood(targets, self.cells)
        while self.cell in distances and self.cell not in targets:
            if ask("wasReset") == "true":
                ask("ackReset")
                self.cell, self.heading = START, NORTH
                distances = self.flood(targets, self.cells)
            elif (side := self.downhill(self.cell, distances)) is None:
                distances = self.flood(targets, self.cells)
            else:
                self.move(side, 1)
                x, y = self.cell
                print(f"setText {x} {y} {distances[self.cell]}")
                yield self.cell

    def find_goal(self) -> Cell | None:
        """Tries the centre first. Some mazes have their goal elsewhere."""
        columns = {(self.width - 1) // 2, self.width // 2}
        rows = {(self.height - 1) // 2, self.height // 2}
        targets = {(x, y) for x in columns for y in rows}
        while targets:
            for cell in self.explore(targets):
                if ask("getStat best-run-distance") != "-1":
                    return cell
            log("The goal is not here, so I try a cell that I have not seen.")
            targets = self.nearest_unvisited()
        return None

    def nearest_unvisited(self) -> set[Cell]:
        seen, queue = {self.cell}, deque([self.cell])
        while queue:
            cell = queue.popleft()
            if cell not in self.visited:
                return {cell}
            fresh = [to for _, to in self.exits(cell) if to not in seen]
            seen.update(fresh)
            queue.extend(fresh)
        return set()

    def run_fast(self, goal: Cell) -> None:
        """Runs through visited cells only, each straight in one move."""
        distances = self.flood([goal], self.visited)
        while (side := self.downhill(self.cell, distances)) is not None:
            end, cells = self.cell, 0
            while (
                (end, side) not in self.walls
                and distances.get(beside(end, side)) == distances[end] - 1
            ):
                end, cells = beside(end, side), cells + 1
                print(f"setColor {end[0]} {end[1]} G")
            self.move(side, cells)


def main() -> None:
    mouse = Mouse()
    goal = mouse.find_goal()
    if goal is None:
        log("There is no way to the goal.")
        return
    log(f"Found the goal at {goal}. Going home.")
    for _ in mouse.explore({START}):
        pass
    log("Running the best path that I know.")
    mouse.run_fast(goal)


if __name__ == "__main__":
    main()
