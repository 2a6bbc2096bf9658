/** @type {(n: number, src: string, dst: string, aux: string) => void} */
function hanoi(n, src, dst, aux) {
  if (n === 0) return;
  hanoi(n - 1, src, aux, dst);
  console.log("Disk", n, src, "->", dst);
  hanoi(n - 1, aux, dst, src);
}

hanoi(3, "A", "C", "B");
