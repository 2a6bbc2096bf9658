class T {
  public static IEnumerable<(int, int)> Go(int n, int a, int b, int c)
  {
      if (n == 0) yield break;
      foreach (var m in Go(n - 1, a, c, b)) yield return m;
      yield return (a, b);
      foreach (var m in Go(n - 1, c, b, a)) yield return m;
  }
}
