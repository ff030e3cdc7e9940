// g++ -std=c++17 -O1 adapter.cpp search.cpp -o search && starmaze check --run ./search
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Cell = std::pair<int, int>;

// Yours, in search.cpp. A wall is 1 and a cell is (row, column). Without a path, return no cells.
std::vector<Cell> findPath(const Grid& grid, Cell start, Cell goal);

int main() {
  while (std::cin) {
    Grid grid;
    Cell start;
    Cell goal{-1, -1};
    for (std::string line; std::getline(std::cin, line) && !line.empty();) {
      std::vector<int> row;
      for (const char mark : line) {
        const Cell cell(grid.size(), row.size());
        if (mark == 'S') start = cell;
        if (mark == 'E') goal = cell;
        row.push_back(mark == '#' ? 1 : 0);
      }
      grid.push_back(row);
    }
    if (grid.empty()) break;
    for (const auto& [row, column] : findPath(grid, start, goal.first < 0 ? start : goal)) {
      std::cout << row << ',' << column << '\n';
    }
    std::cout << "next\n" << std::flush;
  }
}
