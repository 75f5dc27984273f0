// A change that only TicketsTest can reach, and that is not formatted.
def tickets = new File(basedir, 'app/src/main/java/it/app/Tickets.java')
tickets.text = tickets.text.replace('"T" + ', '""+"T"+')
return true
