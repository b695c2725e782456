/** Sentences from which synthetic dialogue is drawn. */
export const SENTENCES: readonly string[] = `
No.
Yes, of course.
Why?
Wait.
Not tonight.
Who told you that?
The ferry doesn't run after nine.
I left the key under the blue pot, the way you asked.
You never could keep a secret.
It was raining when they brought the boat in.
Give me the letter, Tom.
I don't know what you mean.
There were four of us then, and only one bicycle.
Is that what you came all this way to say?
Sit down, you're making the dog nervous.
Nobody has opened that door since 1987.
Well, somebody has been feeding the pigeons.
I counted it twice.
Half now, half when the lighthouse goes dark.
My mother would have liked you, which is not a compliment.
Listen -- do you hear that?
It's only the pipes.
We could be in Lisbon by Thursday.
And then what?
Dr. Okafor says it will heal if I leave it alone.
You should have thought of that before you sold the piano.
I'm not angry.
Look at me when you say it.
The insurance people were here again this morning, asking about the greenhouse.
Thank you.
Take the coast road, it's longer but nobody watches it.
How much did he leave?
Enough for a funeral, if we don't invite anyone.
That isn't funny.
I kept thinking the telephone would ring.
Turn off the engine and put your hands where I can see them.
Oh, for heaven's sake.
She wrote every week for eleven years and he never opened one.
Maybe.
What time is it?
If the tide turns before we're across, leave the bags and swim.
I've made up the spare room.
You look exactly the same, apart from everything.
Don't.
There's a man in the orchard with a measuring tape.
Tell him we're not selling.
I already signed.
Then you had better start packing, hadn't you?
`.trim().split("\n");
