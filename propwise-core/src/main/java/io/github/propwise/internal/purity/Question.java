package io.github.propwise.internal.purity;

/**
 * A method's need to know the classes at a path below its parameters, because it calls a method of {@code type} there.
 */
record Question(Node node, String type) {
    /** All calls on a parameter itself share one question. */
    static Question about(Node node, String type) {
        return new Question(node, node.parent == null ? "java/lang/Object" : type);
    }

    /** What the method did for want of an answer, from the safest to the boldest. */
    enum Fallback {
        /** Covered every class that it could be. */
        JOIN,
        /** Took the contract of a JDK type on trust. */
        CONTRACT,
        /** Met a callback in one of very many implementations, which then stands for a subclass of the caller's. */
        ADAPTER,
        /** Left the effects to whoever passes the callback. */
        CALLBACK
    }

    record Use(Fallback fallback, Member call) {}

    @Override
    public boolean equals(Object other) {
        return other instanceof Question it && node == it.node && type.equals(it.type);
    }

    @Override
    public int hashCode() {
        return node.hashCode() * 31 + type.hashCode();
    }
}
