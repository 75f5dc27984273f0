package io.github.propwise.internal.purity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The nodes that all summaries of one analysis share. */
final class Roots {
    final Node statics = Node.statics();
    final Node unknown = Node.unknown();

    private final List<Node> parameters = new ArrayList<>();
    private final Map<RuntimeType, Node> fresh = new HashMap<>();

    Node parameter(int position) {
        while (parameters.size() <= position) {
            parameters.add(Node.parameter(parameters.size()));
        }
        return parameters.get(position);
    }

    /** All objects of a class that a callee creates. */
    Node fresh(RuntimeType type) {
        return fresh.computeIfAbsent(type, Node::fresh);
    }
}
