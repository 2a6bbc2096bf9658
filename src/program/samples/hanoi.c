#include <stdio.h>

void hanoi(int n, char src, char dst, char aux) {
  if (n == 0) return;
  hanoi(n - 1, src, aux, dst);
  printf("Disk %d %c -> %c\n", n, src, dst);
  hanoi(n - 1, aux, dst, src);
}

int main(void) {
  hanoi(3, 'A', 'C', 'B');
}
