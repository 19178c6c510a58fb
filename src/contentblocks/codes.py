Code = str
