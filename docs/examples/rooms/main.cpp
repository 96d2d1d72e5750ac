// Counts the rooms of a floor plan. It has a mistake, which docs/any-problem.md finds.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows, cols, rooms = 0;
    std::cin >> rows >> cols;
    std::string plan;
    for (std::string row; std::cin >> row;) plan += row;

    for (int start = 0; start < rows * cols; start++) {
        rooms += plan[start] == '.';
        for (std::vector<int> stack{start}; !stack.empty();) {
            int cell = stack.back();
            stack.pop_back();
            if (cell < 0 || cell >= rows * cols || plan[cell] != '.') continue;
            plan[cell] = '#';
            for (int step : {-cols, -1, 1, cols}) stack.push_back(cell + step);
        }
    }
    std::cout << rooms << '\n';
}
