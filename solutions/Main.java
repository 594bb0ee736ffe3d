// Problem 13460: the fewest tilts, at most ten, that drop red and not blue.
//
// A state is where both marbles are. Breadth-first search meets the states in
// order of the tilts they need, so the first win it finds is the shortest.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int MAX_TILTS = 10;
    static final int NO_WIN = -1;
    static final int[][] DIRECTIONS = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}}; // left, right, up, down

    static final class Cell {
        final int row, col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }

        int distanceTo(Cell other) {
            return Math.abs(row - other.row) + Math.abs(col - other.col);
        }

        boolean isAt(Cell other) {
            return row == other.row && col == other.col;
        }
    }

    /** The count belongs to the state, so it travels with it in the queue. */
    static final class State {
        final Cell red, blue;
        final int tilts;

        State(Cell red, Cell blue, int tilts) {
            this.red = red;
            this.blue = blue;
            this.tilts = tilts;
        }
    }

    /** The cell that holds the mark. Every board has one R, one B and one O. */
    static Cell find(String[] grid, char mark) {
        int row = 0;
        while (grid[row].indexOf(mark) < 0) row++;
        return new Cell(row, grid[row].indexOf(mark));
    }

    /** Where a lone marble stops or drops. */
    static Cell roll(String[] grid, Cell start, int dr, int dc) {
        int row = start.row, col = start.col;
        // Only '#' blocks: the letters R and B are floor once the marbles move.
        while (grid[row].charAt(col) != 'O' && grid[row + dr].charAt(col + dc) != '#') {
            row += dr;
            col += dc;
        }
        return new Cell(row, col);
    }

    /** The state one tilt later. A marble that dropped is at the hole. */
    static State tilt(String[] grid, State state, int dr, int dc) {
        Cell red = roll(grid, state.red, dr, dc);
        Cell blue = roll(grid, state.blue, dr, dc);
        // The hole takes both marbles, but a floor cell holds one. The marble that
        // rolled farther started behind the other, so it stops one cell short.
        if (red.isAt(blue) && grid[red.row].charAt(red.col) != 'O') {
            Cell behind = new Cell(red.row - dr, red.col - dc);
            if (red.distanceTo(state.red) > blue.distanceTo(state.blue)) {
                red = behind;
            } else {
                blue = behind;
            }
        }
        return new State(red, blue, state.tilts + 1);
    }

    /** Marks the state as visited, and says whether it was new. */
    static boolean visit(boolean[][][][] visited, State state) {
        boolean isNew = !visited[state.red.row][state.red.col][state.blue.row][state.blue.col];
        visited[state.red.row][state.red.col][state.blue.row][state.blue.col] = true;
        return isNew;
    }

    /** The answer, or NO_WIN if there is no win within MAX_TILTS. */
    static int fewestTilts(String[] grid) {
        int rows = grid.length, cols = grid[0].length();
        Cell hole = find(grid, 'O');
        State start = new State(find(grid, 'R'), find(grid, 'B'), 0);
        boolean[][][][] visited = new boolean[rows][cols][rows][cols];
        visit(visited, start);
        Queue<State> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            State state = queue.remove();
            if (state.tilts == MAX_TILTS) break;
            for (int[] direction : DIRECTIONS) {
                State next = tilt(grid, state, direction[0], direction[1]);
                // This tilt loses even if red dropped too; another may win.
                if (next.blue.isAt(hole)) continue;
                if (next.red.isAt(hole)) return next.tilts;
                if (visit(visited, next)) queue.add(next);
            }
        }
        return NO_WIN;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(new StringTokenizer(input.readLine()).nextToken());
        String[] grid = new String[rows];
        for (int row = 0; row < rows; row++) grid[row] = input.readLine().trim();
        System.out.println(fewestTilts(grid));
    }
}
