// javac Adapter.java Search.java && starmaze check --run "java Adapter"
//
// Yours, in Search.java: static List<int[]> findPath(int[][] grid, int[] start, int[] goal)
// A wall is 1 and a cell is {row, column}. Without a path, return null or no cells.
import java.util.List;

public class Adapter {
  public static void main(String[] args) throws java.io.IOException {
    for (String maze : new String(System.in.readAllBytes()).split("\n\n")) {
      String[] lines = maze.split("\n");
      int[][] grid = new int[lines.length][lines[0].length()];
      int[] start = null, goal = null;
      for (int row = 0; row < grid.length; row++) {
        for (int column = 0; column < grid[row].length; column++) {
          char mark = lines[row].charAt(column);
          if (mark == 'S') start = new int[] {row, column};
          if (mark == 'E') goal = new int[] {row, column};
          grid[row][column] = mark == '#' ? 1 : 0;
        }
      }
      List<int[]> path = Search.findPath(grid, start, goal == null ? start.clone() : goal);
      if (path != null) for (int[] cell : path) System.out.println(cell[0] + "," + cell[1]);
      System.out.println("next");
    }
  }
}
