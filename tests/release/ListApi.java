import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.ToolProvider;

/**
 * Prints all that a program can use of some jars, as javac sees them. No class is loaded.
 *
 * <p>The arguments are the runtime's jar and then class paths. Each row has these fields, between
 * tabs: the class path's number; a class; "own" or "inherited"; modifiers; the signatures that a
 * member answers to, between bars; and its result with that result's supertypes. The row for the
 * class itself has no signature.
 */
final class ListApi {
  private static final Pattern INTERNAL = Pattern.compile("\\$|\\borg\\.infobind\\.internal\\.");
  private static final Set<Modifier> LISTED_MODIFIERS = Set.of(
      Modifier.PROTECTED, Modifier.STATIC, Modifier.ABSTRACT, Modifier.FINAL, Modifier.SEALED);

  private final StringBuilder rows = new StringBuilder();
  private final int number;
  private final Elements elements;
  private final Types types;

  private ListApi(int number, String classPath) {
    var task = (com.sun.source.util.JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        null, null, null, List.of("-proc:none", "-cp", classPath), null, null);
    this.number = number;
    elements = task.getElements();
    types = task.getTypes();
  }

  public static void main(String[] args) throws IOException {
    for (int i = 1; i < args.length; i++) {
      ListApi listing = new ListApi(i - 1, args[i] + File.pathSeparator + args[0]);
      for (String name : topLevelClasses(args[i])) {
        listing.addClass(listing.elements.getTypeElement(name));
      }
      System.out.print(listing.rows);
    }
  }

  private static Set<String> topLevelClasses(String classPath) throws IOException {
    Set<String> names = new TreeSet<>();
    for (String path : classPath.split(File.pathSeparator)) {
      try (ZipFile jar = new ZipFile(path)) {
        jar.stream()
            .map(ZipEntry::getName)
            .filter(name -> name.matches("[^$-]+\\.class"))
            .forEach(name -> names.add(name.replaceAll("\\.class$", "").replace('/', '.')));
      }
    }
    return names;
  }

  private void addClass(TypeElement type) {
    if (!isApi(type)) return;
    String kind = type.getKind().name().toLowerCase(java.util.Locale.ROOT);
    addRow(type, true, modifiers(type), List.of(), List.of(kind));
    addSupertypes(type);
    for (Element member : elements.getAllMembers(type)) {
      if (!(member instanceof TypeElement) && isApi(member)) addMember(type, member);
    }
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::addClass);
  }

  private void addSupertypes(TypeElement type) {
    for (TypeMirror supertype : withSupertypes(type.asType())) {
      Element element = types.asElement(supertype);
      if (element.equals(type) || !isApi(element) || isObject(supertype)) continue;
      boolean isOwn =
          types.directSupertypes(type.asType())
              .stream()
              .anyMatch(
                  direct -> types.isSameType(direct, supertype) || !isApi(types.asElement(direct)));
      addRow(type, isOwn, List.of(),
          List.of("extends " + supertype, "extends " + types.erasure(supertype)), List.of());
    }
  }

  private void addMember(TypeElement type, Element member) {
    Element declarer = member.getEnclosingElement();
    if (INTERNAL.matcher(declarer.toString()).find()) return;
    // A class that programs cannot name has no record, so its members count as its subclass's.
    boolean isOwn = declarer.equals(type) || !isApi(declarer);
    TypeMirror seen = types.asMemberOf((DeclaredType) type.asType(), member);
    if (seen instanceof ExecutableType method) {
      var erased = (ExecutableType) types.erasure(method);
      boolean isConstructor = member.getKind() == ElementKind.CONSTRUCTOR;
      String name = isConstructor ? "new" : member.getSimpleName().toString();
      addRow(type, isOwn, modifiers(member),
          List.of(signature(name, method), signature(name, erased)),
          isConstructor ? List.of() : resultNames(method.getReturnType()));
    } else {
      // A field that can be assigned must still take every value that it took.
      boolean isFinal = member.getModifiers().contains(Modifier.FINAL);
      addRow(type, isOwn, modifiers(member), List.of(member.getSimpleName().toString()),
          isFinal ? resultNames(seen) : List.of(seen.toString()));
    }
  }

  private static String signature(String name, ExecutableType method) {
    List<String> variables = new ArrayList<>();
    method.getTypeVariables().forEach(v -> variables.add(v + " extends " + v.getUpperBound()));
    String parameters = join(method.getParameterTypes()).replace("...", "[]");
    return name + (variables.isEmpty() ? "" : "<" + join(variables) + ">") + "(" + parameters + ")"
        + (method.getThrownTypes().isEmpty() ? "" : " throws " + join(method.getThrownTypes()));
  }

  private static List<String> modifiers(Element element) {
    List<String> words = new ArrayList<>();
    for (Modifier modifier : element.getModifiers()) {
      if (LISTED_MODIFIERS.contains(modifier)) words.add(modifier.toString());
    }
    if (element instanceof ExecutableElement method && method.isVarArgs()) words.add("varargs");
    if (element instanceof VariableElement field && field.getConstantValue() != null) {
      words.add("constant");
    }
    return words;
  }

  private List<String> resultNames(TypeMirror result) {
    Set<String> names = new LinkedHashSet<>();
    for (TypeMirror type : withSupertypes(result)) {
      names.add(type.toString());
      if (type.getKind() == TypeKind.DECLARED) names.add(types.erasure(type).toString());
    }
    return List.copyOf(names);
  }

  private List<TypeMirror> withSupertypes(TypeMirror type) {
    List<TypeMirror> all = new ArrayList<>(List.of(type));
    if (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR) {
      types.directSupertypes(type).forEach(direct -> all.addAll(withSupertypes(direct)));
    }
    return all;
  }

  private static boolean isApi(Element element) {
    Set<Modifier> modifiers = element.getModifiers();
    return (modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED))
        && !INTERNAL.matcher(element.toString()).find();
  }

  private static boolean isObject(TypeMirror type) {
    return type.toString().equals("java.lang.Object");
  }

  private static String join(List<?> items) {
    return items.stream().map(Object::toString).collect(Collectors.joining(", "));
  }

  private void addRow(TypeElement type, boolean isOwn, List<String> modifiers,
      List<String> signatures, List<String> results) {
    // An internal result can still be used as the first of its supertypes that is not.
    List<String> usable = results.stream().filter(INTERNAL.asPredicate().negate()).toList();
    rows.append(String.join("\t", String.valueOf(number), type.toString(),
                    isOwn ? "own" : "inherited", String.join(" ", modifiers),
                    String.join("|", signatures), String.join("|", usable)))
        .append('\n');
  }
}
