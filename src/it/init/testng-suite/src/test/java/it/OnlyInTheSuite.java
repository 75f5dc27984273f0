package it;

public class OnlyInTheSuite {
    @org.testng.annotations.Test
    public void fails() {
        throw new AssertionError("the old test ran");
    }
}
