# Questions that anyone can answer with no fact written for them. A player's is matched to these by meaning.

name: [what is your name, whats your name, who are you, what do they call you, what should i call you, who might you be, got a name, who am i speaking to, and you are]
self: [what do you do, what do you do here, what is your job, what are you doing here, tell me about yourself, what are you]
health: [how are you, how are you doing today, hows it going, how are things, are you all right, you ok, how are you feeling, long night, long day, rough shift, busy tonight, are you tired, how have you been, how are you holding up, how are you getting on, are you doing all right, how have you been keeping]
memory: [do you remember me, remember us, have we met before, do you know who i am, what did i promise you, what do we owe you, what was our deal, what did i tell you last time]
