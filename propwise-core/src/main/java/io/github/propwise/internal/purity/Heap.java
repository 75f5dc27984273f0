package io.github.propwise.internal.purity;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The references that one method may store, in any order. It only grows. */
final class Heap {
    /** Past this many paths in one value, their roots stand for them. */
    private static final int MAX_PATHS = 32;

    private final Map<Node, Map<Field, Nodes>> holders = new LinkedHashMap<>();
    private final IdentityHashMap<Object, Map<RuntimeType, Node>> created = new IdentityHashMap<>(4);
    private int version;
    private long work;

    /** Rises with each new reference. */
    int version() {
        return version;
    }

    /** How many references it has moved, which is what its use costs. */
    long work() {
        return work;
    }

    Map<Node, Map<Field, Nodes>> holders() {
        return holders;
    }

    /** The objects of one class that one step creates. */
    Node fresh(Code.Step site, RuntimeType type) {
        Map<RuntimeType, Node> atSite = created.get(site);
        if (atSite == null) {
            atSite = new HashMap<>(2);
            created.put(site, atSite);
        }
        Node node = atSite.get(type);
        if (node == null) {
            node = Node.fresh(type);
            atSite.put(type, node);
        }
        return node;
    }

    void store(Node holder, Field field, Nodes values) {
        if (values.isEmpty() || holder.kind == Node.Kind.UNKNOWN || holder.type.isPrimitiveArray()) {
            return;
        }
        Map<Field, Nodes> fields = holders.get(holder);
        if (fields == null) {
            fields = new LinkedHashMap<>(4);
            holders.put(holder, fields);
        }
        Nodes held = fields.get(field);
        if (held == null) {
            held = new Nodes();
            fields.put(field, held);
        }
        work += values.size();
        if (held.addAll(values)) {
            version++;
        }
    }

    Nodes load(Nodes from, Field field) {
        Nodes values = new Nodes();
        for (int i = 0; i < from.size(); i++) {
            Node holder = from.get(i);
            if (field == Field.BACKING) {
                backing(holder, values);
            } else if (field == Field.ANY || (field.isModelled() && holder.isFresh() && holder.type.isOpen())) {
                below(holder, values);
            } else {
                direct(holder, field, values);
            }
        }
        work += from.size() + values.size();
        return values.size() > MAX_PATHS ? widened(values) : values;
    }

    private void direct(Node holder, Field field, Nodes values) {
        if (!holder.isFresh()) {
            values.add(holder.child(field));
        }
        Map<Field, Nodes> fields = holders.get(holder);
        if (fields != null) {
            values.addAll(fields.get(field));
            values.addAll(fields.get(Field.ANY));
        }
    }

    private void backing(Node view, Nodes values) {
        if (values.add(view.isFresh() ? view : view.child(Field.BACKING))) {
            Nodes behind = holders.getOrDefault(view, Map.of()).get(Field.BACKING);
            for (int i = 0; behind != null && i < behind.size(); i++) {
                backing(behind.get(i), values);
            }
        }
    }

    private void below(Node holder, Nodes values) {
        int next = values.size();
        expand(holder, values);
        while (next < values.size()) {
            expand(values.get(next++), values);
        }
    }

    private void expand(Node holder, Nodes values) {
        if (!holder.isFresh()) {
            values.add(holder.child(Field.ANY));
        }
        Map<Field, Nodes> fields = holders.get(holder);
        if (fields != null) {
            for (Nodes held : fields.values()) {
                work += held.size();
                values.addAll(held);
            }
        }
    }

    private static Nodes widened(Nodes values) {
        Nodes fewer = new Nodes();
        for (int i = 0; i < values.size(); i++) {
            fewer.add(values.get(i).shortened(0));
        }
        return fewer;
    }
}
