package it;

import org.junit.jupiter.api.Test;

class Unruly {
    @Test
    void hang() throws InterruptedException {
        Thread.sleep(Long.MAX_VALUE);
    }

    @Test
    void crash() {
        System.out.println("Last words");
        Runtime.getRuntime().halt(7);
    }
}
