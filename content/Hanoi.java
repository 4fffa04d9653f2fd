public class Hanoi {
    static void transfer(int n, char from, char to, char spare) {
        if (n == 0) {
            return;
        }
        transfer(n - 1, from, spare, to);
        System.out.println("Disk " + n + ": " + from + " to " + to);
        transfer(n - 1, spare, to, from);
    }

    public static void main(String[] args) {
        transfer(Integer.parseInt(args[0]), 'A', 'C', 'B');
    }
}
