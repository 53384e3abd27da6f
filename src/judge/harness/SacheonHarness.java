import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls a program's solution on each board of cases.txt, and writes each answer to answers.txt. */
public final class SacheonHarness {
    /** No right answer is anywhere near as long. */
    private static final int MAX_TEXT_LENGTH = 1000;
    private static final int MAX_FRAMES_SHOWN = 4;
    private static final long STACK_BYTES = 16L << 20;

    private static OutputStream answers;
    private static final List<String> classNames = new ArrayList<>();
    /** Let go when memory runs out, so that this can still be said. */
    private static byte[] reserve = new byte[1 << 20];

    public static void main(String[] arguments) throws IOException {
        InputStream lifeline = System.in;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new OutputStream() {
            @Override public void write(int unused) {}
            @Override public void write(byte[] unused, int start, int length) {}
        }));
        answers = new FileOutputStream("answers.txt", true);
        new Thread(null, new Runnable() {
            @Override public void run() {
                try {
                    callOnAllCases();
                } catch (Throwable error) {
                    error.printStackTrace();
                }
                Runtime.getRuntime().halt(0);
            }
        }, "main", STACK_BYTES).start();
        lifeline.read();
        Runtime.getRuntime().halt(1);
    }

    private static void callOnAllCases() throws Exception {
        Method solution = findSolution();
        writeLine(solution == null ? '?' : '+', "");
        try (BufferedReader cases = new BufferedReader(new FileReader("cases.txt"))) {
            for (String line; solution != null && (line = cases.readLine()) != null; ) {
                String[] size = line.split(" ");
                String[] board = new String[Integer.parseInt(size[0])];
                for (int row = 0; row < board.length; row++) board[row] = cases.readLine();
                try {
                    boolean isStatic = Modifier.isStatic(solution.getModifiers());
                    Object owner = isStatic ? null : newObject(solution.getDeclaringClass());
                    writeLine('=', "" + solution.invoke(owner, board.length, Integer.parseInt(size[1]), board));
                } catch (InvocationTargetException | Error error) {
                    reserve = null;
                    writeLine('!', describe(error));
                    return;
                }
            }
        }
    }

    /** The class named Solution comes first, and then the least deeply nested. */
    private static Method findSolution() throws ClassNotFoundException {
        listClasses(new File("classes"), "");
        Method best = null;
        int bestRank = Integer.MAX_VALUE;
        for (String name : classNames) {
            Class<?> type = Class.forName(name, false, SacheonHarness.class.getClassLoader());
            int rank = type.getSimpleName().equals("Solution") ? 0 : name.split("[$]").length;
            try {
                Method method = type.getDeclaredMethod("solution", int.class, int.class, String[].class);
                if (rank < bestRank && !Modifier.isAbstract(method.getModifiers())) {
                    method.setAccessible(true);
                    best = method;
                    bestRank = rank;
                }
            } catch (NoSuchMethodException none) {
                continue;
            }
        }
        return best;
    }

    private static void listClasses(File folder, String prefix) {
        File[] files = folder.listFiles();
        Arrays.sort(files);
        for (File file : files) {
            if (file.isDirectory()) {
                listClasses(file, prefix + file.getName() + ".");
            } else if (!file.getName().startsWith("SacheonHarness")) {
                classNames.add(prefix + file.getName().replace(".class", ""));
            }
        }
    }

    /** By its simplest constructor. That of an inner class takes an object of the outer one. */
    private static Object newObject(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> simplest = null;
        for (Constructor<?> own : type.getDeclaredConstructors()) {
            if (simplest == null || own.getParameterCount() < simplest.getParameterCount()) simplest = own;
        }
        Class<?>[] types = simplest.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            boolean isOuter = types[index] == type.getEnclosingClass();
            arguments[index] = isOuter ? newObject(types[index]) : Array.get(Array.newInstance(types[index], 1), 0);
        }
        simplest.setAccessible(true);
        return simplest.newInstance(arguments);
    }

    /** The first cause, and where in the program's own code it arose. */
    private static String describe(Throwable error) {
        while (error.getCause() != null) error = error.getCause();
        StringBuilder text = new StringBuilder(error.toString());
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (classNames.contains(frame.getClassName()) && shown++ < MAX_FRAMES_SHOWN) {
                text.append("\n  at ").append(frame);
            }
        }
        return text.toString();
    }

    private static void writeLine(char sign, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        StringBuilder line = new StringBuilder().append(sign);
        for (int index = 0; index < Math.min(bytes.length, MAX_TEXT_LENGTH); index++) {
            line.append(Character.forDigit(bytes[index] >> 4 & 15, 16)).append(Character.forDigit(bytes[index] & 15, 16));
        }
        answers.write(line.append('\n').toString().getBytes(StandardCharsets.UTF_8));
    }
}
