package it.fresh;

public class Fresh {
    public static int twice(int n) {
        return 2 * n;
    }
}
