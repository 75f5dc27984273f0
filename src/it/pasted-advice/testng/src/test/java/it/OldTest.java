package it;

public class OldTest {
    @org.testng.annotations.Test
    public void fails() {
        throw new AssertionError("the old test ran");
    }
}
