package org.infobind.internal;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.List;

/**
 * Internal: writes the class file of a subclass that overrides native methods. Each override is an
 * invokedynamic, which {@link FfmCalls#bootstrap} links at its first call and the JIT inlines, and
 * then {@link FfmCalls#check}. Java source cannot say that. Chapter 4 of the JVM specification has
 * the format.
 */
final class FfmSubclass {
  private static final int MAGIC = 0xCAFEBABE, JAVA_17 = 61, PUBLIC = 1;
  private static final int UTF8 = 1, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12, HANDLE = 15,
                           DYNAMIC_CALL = 18;
  private static final int HANDLE_OF_STATIC = 6;
  private static final int LDC_W = 0x13, ILOAD = 0x15, ALOAD_0 = 0x2A, IRETURN = 0xAC,
                           RETURN = 0xB1, INVOKESPECIAL = 0xB7, INVOKESTATIC = 0xB8,
                           INVOKEDYNAMIC = 0xBA;

  private static final class Bytes extends DataOutputStream {
    Bytes() {
      super(new ByteArrayOutputStream());
    }

    void shorts(int... values) throws IOException {
      for (int value : values) writeShort(value);
    }

    void tagged(int tag, int... values) throws IOException {
      writeByte(tag);
      shorts(values);
    }

    byte[] contents() {
      return ((ByteArrayOutputStream) out).toByteArray();
    }
  }

  private final Bytes pool = new Bytes();
  private final Bytes methods = new Bytes();
  private int constants;

  private final Class<?> base;
  private final int binding;
  private final int check;
  private final int codeAttribute;

  private FfmSubclass(Class<?> base, Class<?> binding) throws IOException {
    this.base = base;
    this.binding = type(binding.getName());
    check = method(FfmCalls.class, "check", MethodType.methodType(void.class, Class.class));
    codeAttribute = text("Code");
  }

  static byte[] of(Class<?> base, List<Method> natives, Class<?> binding) {
    try {
      FfmSubclass subclass = new FfmSubclass(base, binding);
      subclass.addConstructor();
      for (Method method : natives) subclass.override(method);
      return subclass.file(1 + natives.size());
    } catch (IOException e) {
      throw new LinkageError("cannot write a subclass of " + base.getName(), e);
    }
  }

  /** The JVM's count of parameters, with the receiver. */
  static int slotsOf(Method method) {
    int slots = 1;
    for (Class<?> parameter : method.getParameterTypes()) slots += slotsOf(parameter);
    return slots;
  }

  private static int slotsOf(Class<?> type) {
    return type == long.class || type == double.class ? 2 : 1;
  }

  /** What turns the opcode of a load or a return for an int into that for {@code type}. */
  private static int opcodeOffset(Class<?> type) {
    if (type == long.class) return 1;
    if (type == float.class) return 2;
    if (type == double.class) return 3;
    if (type == Object.class) return 4;
    return type == void.class ? RETURN - IRETURN : 0;
  }

  private void addConstructor() throws IOException {
    MethodType type = MethodType.methodType(void.class);
    Bytes code = new Bytes();
    code.tagged(ALOAD_0);
    code.tagged(INVOKESPECIAL, method(base, "<init>", type));
    code.tagged(RETURN);
    addMethod("<init>", type, 1, code);
  }

  private void override(Method method) throws IOException {
    MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    Bytes code = new Bytes();
    code.tagged(ALOAD_0);
    int slots = 1;
    for (Class<?> parameter : method.getParameterTypes()) {
      code.writeByte(ILOAD + opcodeOffset(parameter));
      code.writeByte(slots);
      slots += slotsOf(parameter);
    }
    int call = nameAndType(method.getName(), type.insertParameterTypes(0, base));
    code.tagged(INVOKEDYNAMIC, constant(DYNAMIC_CALL, 0, call), 0);
    code.tagged(LDC_W, binding);
    code.tagged(INVOKESTATIC, check);
    code.tagged(IRETURN + opcodeOffset(type.returnType()));
    addMethod(method.getName(), type, slots, code);
  }

  private void addMethod(String name, MethodType type, int slots, Bytes code) throws IOException {
    Bytes attribute = new Bytes();
    // The stack holds the arguments, and later a result and a class.
    attribute.shorts(Math.max(slots, 3), slots);
    attribute.writeInt(code.size());
    attribute.write(code.contents());
    attribute.shorts(0, 0);
    methods.shorts(PUBLIC, text(name), text(type.toMethodDescriptorString()), 1, codeAttribute);
    methods.writeInt(attribute.size());
    methods.write(attribute.contents());
  }

  private byte[] file(int methodCount) throws IOException {
    int bootstrap = method(FfmCalls.class, "bootstrap",
        MethodType.methodType(
            CallSite.class, MethodHandles.Lookup.class, String.class, MethodType.class));
    pool.writeByte(HANDLE);
    int handle = constant(HANDLE_OF_STATIC, bootstrap);

    Bytes body = new Bytes();
    body.shorts(PUBLIC, type(base.getName() + "Ffm"), type(base.getName()), 0, 0, methodCount);
    body.write(methods.contents());
    body.shorts(1, text("BootstrapMethods"));
    body.writeInt(3 * Short.BYTES);
    body.shorts(1, handle, 0);

    Bytes file = new Bytes();
    file.writeInt(MAGIC);
    file.shorts(0, JAVA_17, constants + 1);
    file.write(pool.contents());
    file.write(body.contents());
    return file.contents();
  }

  private int constant(int tag, int... parts) throws IOException {
    pool.tagged(tag, parts);
    return ++constants;
  }

  private int text(String text) throws IOException {
    pool.writeByte(UTF8);
    pool.writeUTF(text);
    return ++constants;
  }

  private int type(String name) throws IOException {
    return constant(CLASS, text(name.replace('.', '/')));
  }

  private int nameAndType(String name, MethodType type) throws IOException {
    return constant(NAME_AND_TYPE, text(name), text(type.toMethodDescriptorString()));
  }

  private int method(Class<?> owner, String name, MethodType type) throws IOException {
    return constant(METHOD, type(owner.getName()), nameAndType(name, type));
  }
}
