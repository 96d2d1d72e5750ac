// Counts the regions of dots in a grid, as a contest solution would.
#include <iostream>
#include <string>
#include <vector>

static int rows, cols;
static std::vector<std::string> grid;

static bool fill(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] != '.') return false;
    grid[row][col] = '#';
    for (int step : {-1, 1}) fill(row + step, col), fill(row, col + step);
    return true;
}

int main() {
    std::cin >> rows >> cols;
    grid.resize(rows);
    for (auto &line : grid) std::cin >> line;
    int regions = 0;
    for (int cell = 0; cell < rows * cols; cell++) regions += fill(cell / cols, cell % cols);
    std::cout << regions << '\n';
}
