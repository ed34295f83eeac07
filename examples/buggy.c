/* Prints every path of a maze such as stars.txt. It has one bug, which docs/classroom.md finds. */
#include <stdio.h>

char maze[100][101];
int size, visited[100][100];
int depth, path_row[10000], path_col[10000];
const int row_step[4] = {-1, 0, 1, 0}; /* up, right, down, left */
const int col_step[4] = {0, 1, 0, -1};

void search(int row, int col) {
    if (row < 0 || row >= size || col < 0 || col >= size) return;
    if (maze[row][col] == '*' || visited[row][col]) return;
    path_row[depth] = row;
    path_col[depth] = col;
    if (maze[row][col] == 'e') {
        for (int i = 1; i <= depth; i++) printf("(%d,%d)", path_row[i], path_col[i]);
        printf("\n");
        return;
    }
    visited[row][col] = 1;
    depth++;
    for (int i = 0; i < 4; i++) search(row + row_step[i], col + col_step[i]);
    depth--;
}

int main(void) {
    if (scanf("%d", &size) != 1 || size > 100) return 1;
    for (int row = 0; row < size; row++)
        if (scanf("%100s", maze[row]) != 1) return 1;
    search(0, 0);
    return 0;
}
