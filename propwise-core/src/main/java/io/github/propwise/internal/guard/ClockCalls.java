package io.github.propwise.internal.guard;

import io.github.propwise.internal.guard.agent.Ambient;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Sends a class's readings of the system's clock to {@link Ambient}. The methods are native, and take no hook. */
public final class ClockCalls extends ClassVisitor {
    private static final String AMBIENT = Type.getInternalName(Ambient.class);

    public ClockCalls(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    private static boolean readsClock(String owner, String name) {
        return owner.equals("java/lang/System") && (name.equals("currentTimeMillis") || name.equals("nanoTime"));
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String callee, String type, boolean isInterface) {
                super.visitMethodInsn(opcode, readsClock(owner, callee) ? AMBIENT : owner, callee, type, isInterface);
            }

            @Override
            public void visitInvokeDynamicInsn(String callee, String type, Handle bootstrap, Object... arguments) {
                Object[] sent = arguments.clone();
                for (int i = 0; i < sent.length; i++) {
                    if (sent[i] instanceof Handle method && readsClock(method.getOwner(), method.getName())) {
                        sent[i] = new Handle(method.getTag(), AMBIENT, method.getName(), method.getDesc(), false);
                    }
                }
                super.visitInvokeDynamicInsn(callee, type, bootstrap, sent);
            }
        };
    }
}
