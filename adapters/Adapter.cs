// mcs Adapter.cs Search.cs -out:search.exe && starmaze check --run "mono search.exe"
//
// Yours, in Search.cs: public static List<int[]> FindPath(int[,] grid, int[] start, int[] goal)
// A wall is 1 and a cell is {row, column}. Without a path, return null or no cells.
using System;

static class Adapter {
  static void Main() {
    foreach (var maze in Console.In.ReadToEnd().Split(new[] { "\n\n" }, StringSplitOptions.None)) {
      var lines = maze.Trim().Split('\n');
      var grid = new int[lines.Length, lines[0].Length];
      int[] start = null, goal = null;
      for (var row = 0; row < lines.Length; row++) {
        for (var column = 0; column < lines[row].Length; column++) {
          var mark = lines[row][column];
          if (mark == 'S') start = new[] { row, column };
          if (mark == 'E') goal = new[] { row, column };
          grid[row, column] = mark == '#' ? 1 : 0;
        }
      }
      var path = Search.FindPath(grid, start, goal ?? (int[])start.Clone());
      if (path != null) foreach (var cell in path) Console.WriteLine(cell[0] + "," + cell[1]);
      Console.WriteLine("next");
    }
  }
}
