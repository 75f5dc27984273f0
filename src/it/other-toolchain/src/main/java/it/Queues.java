package it;

import java.util.List;

public final class Queues {
    public static int max(int a, int b) {
        return List.of(Math.max(a, b), Math.min(a, b)).getFirst();
    }
}
