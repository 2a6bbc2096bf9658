<?php
function shift($n, $a, $b, $c) {
    if ($n > 1) shift($n - 1, $a, $c, $b);
    echo "disk $n: $a -> $b\n";
    if ($n > 1) shift($n - 1, $c, $b, $a);
}
