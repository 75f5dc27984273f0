package it;

public class OldTest {
    @org.junit.Test
    public void fails() {
        throw new AssertionError("the old test ran");
    }
}
