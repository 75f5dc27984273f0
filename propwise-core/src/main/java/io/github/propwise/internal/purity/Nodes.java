package io.github.propwise.internal.purity;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A set of nodes in the order of their arrival, which can be read by index while it grows. Most hold one or two. */
final class Nodes {
    private static final int SEARCHED = 12;
    private static final Node[] NONE = {};

    private Node[] items = NONE;
    private int size;
    private @Nullable Set<Node> index;

    static Nodes of(Node node) {
        Nodes nodes = new Nodes();
        nodes.add(node);
        return nodes;
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    Node get(int position) {
        return items[position];
    }

    boolean contains(Node node) {
        if (index != null) {
            return index.contains(node);
        }
        for (int i = 0; i < size; i++) {
            if (items[i] == node) {
                return true;
            }
        }
        return false;
    }

    boolean add(Node node) {
        if (contains(node)) {
            return false;
        }
        if (size == items.length) {
            Node[] longer = new Node[Math.max(2, size * 2)];
            System.arraycopy(items, 0, longer, 0, size);
            items = longer;
        }
        items[size++] = node;
        if (index != null) {
            index.add(node);
        } else if (size > SEARCHED) {
            index = Collections.newSetFromMap(new IdentityHashMap<>());
            index.addAll(Arrays.asList(items).subList(0, size));
        }
        return true;
    }

    boolean addAll(@Nullable Nodes others) {
        boolean grown = false;
        for (int i = 0; others != null && i < others.size; i++) {
            grown |= add(others.items[i]);
        }
        return grown;
    }

    @Override
    public String toString() {
        return Arrays.asList(items).subList(0, size).toString();
    }
}
