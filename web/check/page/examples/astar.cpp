// Reads the size, rows of 0 (free) and 1 (wall), and then the start and the goal.
#include <cstdlib>
#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;
using Cell = pair<int, int>;

int main() {
  int rows, cols;
  cin >> rows >> cols;
  vector<vector<int>> grid(rows, vector<int>(cols));
  for (auto& row : grid)
    for (int& cell : row) cin >> cell;
  Cell start, goal;
  cin >> start.first >> start.second >> goal.first >> goal.second;

  auto estimate = [&](Cell cell) { return 2 * (abs(cell.first - goal.first) + abs(cell.second - goal.second)); };
  priority_queue<pair<int, Cell>, vector<pair<int, Cell>>, greater<>> open;
  map<Cell, int> cost = {{start, 0}};
  map<Cell, Cell> parent;
  open.push({estimate(start), start});
  while (!open.empty()) {
    Cell cell = open.top().second;
    open.pop();
    if (cell == goal) {
      vector<Cell> path = {goal};
      while (path.front() != start) path.insert(path.begin(), parent[path.front()]);
      for (auto [row, col] : path) cout << "(" << row << ", " << col << ") ";
      return 0;
    }
    auto [row, col] = cell;
    for (Cell next : {Cell{row - 1, col}, Cell{row + 1, col}, Cell{row, col - 1}, Cell{row, col + 1}}) {
      auto [r, c] = next;
      if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == 1) continue;
      if (cost.count(next) && cost[next] <= cost[cell] + 1) continue;
      cost[next] = cost[cell] + 1;
      parent[next] = cell;
      open.push({cost[next] + estimate(next), next});
    }
  }
  cout << "No path";
}
