package it;

public class OldTest {
    @org.junit.jupiter.api.Test
    public void fails() {
        throw new AssertionError("the old test ran");
    }
}
